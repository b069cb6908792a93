/** A host's questions. Unlike a body's sweep, a cast is exact: it finds the first point of contact. */
package ac.motion.collision.internal.query;
