/** The calls into a body's plugins (contributors, steering and targets), and what those plugins may ask in return. */
package ac.motion.api.internal.managers;
