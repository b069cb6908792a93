/**
 * Places and orientations.
 *
 * <p>Lengths are metres. +X is east, +Y north and +Z up; in a body's own axes +X is right and +Y forward. Headings are
 * degrees clockwise from north. Quaternion arguments come w first, as on the wire, unless they are JOML's own type.
 * Methods with a {@code dest} argument fill it, return it and allocate nothing.
 */
package ac.motion.api.space;
