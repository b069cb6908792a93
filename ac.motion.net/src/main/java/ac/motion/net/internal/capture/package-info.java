/** Capture files: archives, records, link layers and clocks. */
package ac.motion.net.internal.capture;
