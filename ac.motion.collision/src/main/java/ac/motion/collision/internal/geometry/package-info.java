/** Spheres against polygons and trees, in doubles. Nothing here knows of cells, bodies or sweeps. */
package ac.motion.collision.internal.geometry;
