package ac.motion.api.internal.notice;

import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One call to make on every listener. Instances are pooled, so that a steady tick allocates none. */
final class Notice {
    /** Makes the call. The lambdas capture nothing, so each exists once. */
    interface Call {
        void make(WorldListener listener, Notice notice);
    }

    final Vector3f vector = new Vector3f();
    final ImpactReport impact = new ImpactReport();
    private @Nullable Call call;
    private @Nullable Object subject;
    private @Nullable Object detail;

    Notice set(Call call, Object subject, @Nullable Object detail) {
        this.call = call;
        this.subject = subject;
        this.detail = detail;
        return this;
    }

    void tell(WorldListener listener) {
        Objects.requireNonNull(call).make(listener, this);
    }

    Entity entity() {
        return subject(Entity.class);
    }

    <T> T subject(Class<T> type) {
        return type.cast(Objects.requireNonNull(subject));
    }

    <T> T detail(Class<T> type) {
        return type.cast(Objects.requireNonNull(detail));
    }

    void release() {
        subject = null;
        detail = null;
    }
}
