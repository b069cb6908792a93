/** Bodies as hosts read them: entities, render poses, and the search for those near a point. */
package ac.motion.api.internal.view;
