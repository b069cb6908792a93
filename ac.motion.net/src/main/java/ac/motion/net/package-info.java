/** The game's wire format: a capture reader, two transports for live bytes, and encoders for both directions. */
package ac.motion.net;
