/** The jointed figure of the built-in humanoid, and how it carries itself. It is only drawn, and moves no body. */
package ac.motion.table.internal.figure;
