/** What a host reads from a world: its entities, what happened to them, and the counters. */
package ac.motion.api.entity;
