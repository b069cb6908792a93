/** Game messages to events and back. Each layout is read and written in one class. */
package ac.motion.net.internal.message;
