package ac.motion.api.spi;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says where an {@link AdjustOffsetContributor} runs. The order is by stage, then priority, then class name. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Contributes {
    /** Its stage. */
    Stage stage();

    /** Its place within the stage: the higher runs first. */
    int priority() default 0;
}
