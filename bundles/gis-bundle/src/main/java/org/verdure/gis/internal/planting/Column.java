package org.verdure.gis.internal.planting;

import java.util.List;
import java.util.Locale;

/** What a survey's column can mean, with the headings that it usually has, best first. */
enum Column {
    EASTING("easting x east e utmx utme utmeasting xcoord xcoordinate pointx"),
    NORTHING("northing y north n utmy utmn utmnorthing ycoord ycoordinate pointy"),
    LONGITUDE("longitude lon long lng decimallongitude"),
    LATITUDE("latitude lat decimallatitude"),
    SPECIES("species scientificname latinname botanicalname speciesname latin spclatin taxon sp commonname"),
    GENUS("genus"),
    FORM("form leaftype"),
    HEIGHT("height treeheight ht h"),
    DBH("dbh diameter treedbh stemdiameter trunkdiameter diam"),
    GIRTH("girth circumference"),
    TAG("tag treeid treeno treenumber id ref osmid"),
    STATUS("status codes code condition");

    private final String headings;

    Column(String headings) {
        this.headings = headings;
    }

    List<String> headings() {
        return List.of(headings.split(" ", -1));
    }

    /** Its name in the {@code columns} setting. */
    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
