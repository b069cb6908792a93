package ac.motion.api.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.space.Frame;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationTest {
    @Test
    void partFramesAreLoadedOnceAndOnlyWhenAskedFor() {
        AtomicInteger loads = new AtomicInteger();
        Animation animation = Animation.builder(1, 2)
                .partFrames(1, () -> new float[] {loads.incrementAndGet(), 0, 0, 1, 0, 0, 0, 4, 5, 6, 0, 0, 0, 1})
                .build();
        assertThat(loads).hasValue(0);

        assertThat(animation.partFrame(1, 0, new Frame()))
                .extracting(Frame::y, Frame::qz)
                .containsExactly(5f, 1f);
        assertThat(animation.partFrame(0, 0, new Frame()).x()).isEqualTo(1);
        assertThat(loads).hasValue(1);
    }

    @Test
    void partFramesOfTheWrongLengthAreRefused() {
        Animation animation = Animation.builder(0x03000001, 2)
                .partFrames(1, () -> new float[7])
                .build();

        assertThatThrownBy(() -> animation.partFrame(0, 0, new Frame()))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("0x03000001");
    }

    @Test
    void nothingThatWentIntoAnAnimationCanChangeIt() {
        Frame step = new Frame().setOrigin(0, 1, 0);
        Animation.Builder builder = Animation.builder(1, 2).rootMotion(0, step);
        Animation animation = builder.build();
        builder.rootMotion(1, step.setOrigin(0, 2, 0)).addHook(0, AnimationHook.of(HookType.NO_OP, 0));

        assertThat(List.of(animation.rootMotion(0).y(), animation.rootMotion(1).y()))
                .containsExactly(1f, 0f);
        assertThat(animation.hooks(0)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, true, true", "1, true, false", "-1, false, true", "-2, false, false"})
    void aHookFiresInItsDirection(int direction, boolean forward, boolean backward) {
        AnimationHook hook = AnimationHook.of(HookType.ETHEREAL, direction, 1);

        assertThat(List.of(hook.firesWhen(true), hook.firesWhen(false))).containsExactly(forward, backward);
    }

    @Test
    void everyHookTypeIsFoundByItsCode() {
        assertThat(HookType.values()).allMatch(type -> HookType.ofCode(type.code()) == type);
        assertThat(HookType.ofCode(27)).isNull();
        assertThat(HookType.ofCode(-1)).isNull();
    }
}
