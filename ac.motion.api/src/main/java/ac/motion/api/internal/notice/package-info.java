/** Holds back what listeners are to hear until the world is whole again, and keeps the counters. */
package ac.motion.api.internal.notice;
