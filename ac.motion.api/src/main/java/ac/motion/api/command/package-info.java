/** What an entity can be told to do: commands, whole motion states, orders, and their results. All are immutable. */
package ac.motion.api.command;
