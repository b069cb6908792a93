/**
 * The roster, and a body's components. Each component has private fields, and copies and hashes them itself. This is
 * the lowest of the engine's layers: body, physics, managers, control, step and view, of which each uses only those
 * before it.
 */
package ac.motion.api.internal.body;
