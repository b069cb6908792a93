/** What can be seen from where. A server and its clients go by the same rules. */
package ac.motion.api.internal.sight;
