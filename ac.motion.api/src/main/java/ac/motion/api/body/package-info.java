/** What can be read of a body, by hosts and plugins alike. */
package ac.motion.api.body;
