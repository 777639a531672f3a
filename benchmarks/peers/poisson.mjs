// Times two Poisson-disk samplers placing about a million points, for comparison with PlacementBenchmark.place.
import Fast from "fast-2d-poisson-disk-sampling";
import Variable from "poisson-disk-sampling";

const WARM_UP_SIDE_METRES = 2000;
const SIDE_METRES = 8000;

const samplers = {
  "fast-2d-poisson-disk-sampling": (side) => new Fast({ shape: [side, side], radius: 7.4 }),
  "poisson-disk-sampling": (side) =>
    new Variable({
      shape: [side, side],
      minDistance: 4,
      maxDistance: 10,
      distanceFunction: ([x, y]) => 0.5 + 0.5 * Math.sin(x / 300) * Math.sin(y / 300),
    }),
};

for (const [name, sampler] of Object.entries(samplers)) {
  sampler(WARM_UP_SIDE_METRES).fill();
  const start = performance.now();
  const points = sampler(SIDE_METRES).fill().length;
  const seconds = (performance.now() - start) / 1000;
  console.log(JSON.stringify({ name, points, value: points / seconds, unit: "/s" }));
}
