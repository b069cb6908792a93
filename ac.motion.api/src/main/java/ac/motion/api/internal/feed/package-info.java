/** Describes a server's world to its clients. */
package ac.motion.api.internal.feed;
