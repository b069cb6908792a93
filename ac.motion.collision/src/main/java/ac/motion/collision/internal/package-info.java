/** The collision provider, and the scene that ties its parts together. */
package ac.motion.collision.internal;
