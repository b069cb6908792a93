/** How a plugin's state takes part in snapshots, in saves and in the state hash. */
package ac.motion.api.state;
