/** How a plugin's state takes part in snapshots and in the state hash. */
package ac.motion.api.state;
