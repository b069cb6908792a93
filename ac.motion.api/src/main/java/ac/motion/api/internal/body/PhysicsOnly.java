package ac.motion.api.internal.body;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a method that writes a body's pose or velocity. A test fails if a layer above {@code physics} calls it. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface PhysicsOnly {}
