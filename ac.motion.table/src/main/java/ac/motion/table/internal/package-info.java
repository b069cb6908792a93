/** The animator: a table's state machine, the sequence that it feeds, and the queue of unfinished requests. */
package ac.motion.table.internal;
