package org.verdure.gis.internal.vector;

import java.util.Map;
import org.locationtech.jts.geom.Geometry;

/**
 * One thing in a vector file, on a terrain.
 *
 * @param number its place in the file, from 1
 * @param geometry with world x as x and world z as y. Empty if it has none, or lies where the terrain's CRS cannot reach
 * @param properties as text, with keys matched in any case. Nulls are left out
 */
public record Feature(int number, Geometry geometry, Map<String, String> properties) {}
