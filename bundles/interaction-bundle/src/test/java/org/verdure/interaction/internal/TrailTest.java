package org.verdure.interaction.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.verdure.interaction.internal.Records.ORIGIN;
import static org.verdure.interaction.internal.Records.run;
import static org.verdure.interaction.internal.Records.touchAt;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.verdure.api.InvalidInputException;
import org.verdure.api.field.Georeference;
import org.verdure.api.interaction.Body;
import org.verdure.api.interaction.Footprint;
import org.verdure.api.interaction.InteractionRecord.Target;
import org.verdure.api.interaction.Payload;
import org.verdure.api.interaction.SurfaceExchange;
import org.verdure.api.interaction.TouchField;
import org.verdure.api.interaction.Walker;

class TrailTest {
    private final Contacts contacts = new Contacts(new ContactSettings(4, 0.25, 100, 1000));

    @Test
    void plantsBendAwayStayDownUnderLoadAndRecoverSmoothly() {
        contacts.press(0, 0, 0.3, 75, 10);
        run(contacts, 0, 600);
        assertThat(touchAt(contacts, 0, 0).y).isGreaterThan(0.95);
        assertThat(touchAt(contacts, 0.4, 0).x).isGreaterThan(0.4);
        assertThat(touchAt(contacts, 0, -0.4).z).isLessThan(-0.4);
        assertThat(touchAt(contacts, 1, 0).length()).isZero();

        double before = touchAt(contacts, 0, 0).y;
        for (int tick = 600; tick < 840; tick++) {
            run(contacts, tick, tick + 1);
            double now = touchAt(contacts, 0, 0).y;
            assertThat(before - now).isBetween(0.0, 0.01);
            before = now;
        }
        assertThat(contacts.touchAround(ORIGIN)).isSameAs(TouchField.UNTOUCHED);
    }

    @Test
    void aLightAnimalBendsLessThanAPersonAndAFlyingOneNotAtAll() {
        contacts.press(0, 0, 0.1, 1, 1);
        contacts.submitNow(
                "bird", Target.LOW_PLANTS, Footprint.disc(5, 0, 0.5).raisedTo(3), Payload.Force.weightOf(75), 1);
        contacts.submitNow("crate", Target.LOW_PLANTS, Footprint.disc(-9, 0, 2), new Payload.Constraint(), 1);
        run(contacts, 0, 60);
        assertThat(touchAt(contacts, 0, 0).y).isBetween(0.1, 0.6);
        assertThat(touchAt(contacts, 5, 0).length()).isZero();
        assertThat(touchAt(contacts, -10.5, 0).y).isGreaterThan(0.95);
    }

    @Test
    void aWalkerCombsATrailForwardsAtAnyFrameRateAndNoneWhenTeleported() {
        for (int hertz : new int[] {30, 144}) {
            Contacts ground = new Contacts(ContactSettings.DEFAULT);
            Walker walker = new Walker(ground, "hero");
            for (int frame = 0; frame <= 3 * hertz; frame++) {
                walker.moveTo(1.5 * frame / hertz, 0, (double) frame / hertz);
            }
            walker.moveTo(20, 0, 3.02);
            run(ground, 0, 182);
            Vector3d trail = touchAt(ground, 2, 0);
            assertThat(trail.y).isGreaterThan(0.9);
            assertThat(trail.x).isGreaterThan(0.3);
            assertThat(touchAt(ground, 2, 0.35).z).isGreaterThan(0.3);
            assertThat(touchAt(ground, 12, 0).length()).isZero();
            assertThat(touchAt(ground, 20, 0).y).isGreaterThan(0.9);
        }
    }

    @Test
    void aTrailFarFromTheOriginSurvivesTheFocusLeavingAndReturning() {
        Vector3d there = new Vector3d(747_375.3, 0, -4_309_155.6);
        Vector3d away = new Vector3d(100, 0, 0).add(there);
        contacts.press(there.x, there.z, 0.3, 75, 0.1);
        for (int tick = 0; tick < 12; tick++) {
            contacts.step(tick, away);
        }
        assertThat(contacts.touchAround(away)).isSameAs(TouchField.UNTOUCHED);
        TouchField field = contacts.touchAround(there);
        assertThat(field.at(there.x, there.z, new Vector3d()).y).isGreaterThan(0.9);
        assertThat(contacts.touchAround(there)).isSameAs(field);
    }

    @Test
    void aScriptedVehicleLeavesTwoTracksAndThenGoes() {
        ScriptedWalker jeep =
                new ScriptedWalker("jeep", Body.VEHICLE, new double[] {0, 0, 0, 0, 0, 12}, 12, 0.5, false);
        for (int tick = 0; tick < 90; tick++) {
            contacts.submit(SurfaceExchange.oneWay(jeep.during(tick, Georeference.LOCAL)));
            contacts.step(tick, ORIGIN);
        }
        assertThat(touchAt(contacts, 0.8, -9).y).isGreaterThan(0.8);
        assertThat(touchAt(contacts, -0.8, -9).y).isGreaterThan(0.8);
        assertThat(touchAt(contacts, 0, -9).y).isZero();
        assertThat(jeep.during(29, Georeference.LOCAL)).isEmpty();
        assertThat(jeep.during(91, Georeference.LOCAL)).isEmpty();
    }

    @Test
    void aRepeatingWalkerTurnsBackOnAnOpenPathAndGoesRoundAClosedOne() {
        ScriptedWalker open = new ScriptedWalker("a", Body.PERSON, new double[] {0, 0, 4, 0}, 1, 0, true);
        assertThat(open.during(5 * 60, Georeference.LOCAL).get(0).footprint().fromX())
                .isEqualTo(3);
        ScriptedWalker closed = new ScriptedWalker("b", Body.PERSON, new double[] {0, 0, 4, 0, 4, 3, 0, 0}, 1, 0, true);
        assertThat(closed.during(13 * 60, Georeference.LOCAL).get(0).footprint().fromX())
                .isEqualTo(1);
    }

    @Test
    void aPathThatGoesNowhereIsRefused() {
        for (double[] path : new double[][] {{}, {1, 2, 3}, {1, 2, 1, 2}, {0, 0, Double.NaN, 1}}) {
            assertThatThrownBy(() -> new ScriptedWalker("a", Body.PERSON, path, 1, 0, false))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageStartingWith("path");
        }
    }
}
