/** Asks the route finder for ways, and walks bodies along them. */
package ac.motion.api.internal.navigate;
