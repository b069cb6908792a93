/** Fuzz targets, one class for each parser. */
@NullMarked
package ac.motion.fuzz;

import org.jspecify.annotations.NullMarked;
