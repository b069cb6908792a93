/** The world: where a program that uses ac.motion begins. See {@link ac.motion.api.MotionWorld}. */
package ac.motion.api;
