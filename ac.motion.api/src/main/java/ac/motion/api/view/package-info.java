/**
 * For servers: gives each client the events of what its player can see, and no others. See {@link
 * ac.motion.api.view.ClientViews}.
 *
 * @since 0.2.0
 */
package ac.motion.api.view;
