/** Chooses a world's providers, opens them and closes them. */
package ac.motion.api.internal.plugin;
