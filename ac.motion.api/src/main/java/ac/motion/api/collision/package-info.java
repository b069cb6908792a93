/** The sphere sweep, as the pipeline and a host see it. */
package ac.motion.api.collision;
