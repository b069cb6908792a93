/** Questions about a motion table that need no entity, and the built-in humanoid table. */
package ac.motion.table;
