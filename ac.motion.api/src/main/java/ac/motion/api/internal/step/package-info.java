/** The pipeline that moves every body, and a body's life: creation, placement, holding and removal. */
package ac.motion.api.internal.step;
