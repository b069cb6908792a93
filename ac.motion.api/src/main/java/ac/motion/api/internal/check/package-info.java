/** Range checks on values that come in from outside. */
package ac.motion.api.internal.check;
