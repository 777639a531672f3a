# A wooded island in a westerly wind.
island:
