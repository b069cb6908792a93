/** Routes, and the requests for them. */
package ac.motion.api.navigation;
