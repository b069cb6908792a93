/** Follows a player to the places that its own client names, and shows those reports to a judge first. */
package ac.motion.api.internal.report;
