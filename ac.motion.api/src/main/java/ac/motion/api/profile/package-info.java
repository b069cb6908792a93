/** The settings of the one pipeline. */
package ac.motion.api.profile;
