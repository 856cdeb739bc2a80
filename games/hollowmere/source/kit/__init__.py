"""The parts that Hollowmere's assets share. Blender's axes: metres, +Z up; angles in degrees."""
