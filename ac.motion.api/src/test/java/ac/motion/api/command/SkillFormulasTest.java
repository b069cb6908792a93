package ac.motion.api.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkillFormulasTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0, 1",
        "100, 0, 1.91667",
        "200, 0, 2.375",
        "300, 0, 2.65",
        "300, 1.5, 1.825",
        "300, 2, 1",
        "799, 0, 3.19945",
        "800, 0, 4.5",
        "800, 2, 4.5",
        "801, 0, 3.20055"
    })
    void runRate(int skill, float burden, float rate) {
        assertThat(SkillFormulas.runRate(skill, burden)).isCloseTo(rate, within(1e-5f));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 1, 0.35, 2.61916, 6, 200",
        "100, 0, 1, 1.63571, 5.66216, 6, 200",
        "300, 0, 1, 4.2125, 9.08653, 6, 200",
        "300, 0, 0.5, 2.10625, 6.42515, 4, 150",
        "300, 0, 0.0625, 0.35, 2.61916, 3, 106",
        "300, 1.5, 1, 2.10625, 6.42515, 18, 200",
        "600, 0.25, 0.75, 5.29539, 10.18772, 7, 175"
    })
    void jump(int skill, float burden, float extent, float height, float velocity, int cost, int costInFight) {
        assertThat(SkillFormulas.jumpHeight(skill, burden, extent)).isCloseTo(height, within(1e-5f));
        assertThat(SkillFormulas.jumpVelocity(skill, burden, extent)).isCloseTo(velocity, within(1e-5f));
        assertThat(SkillFormulas.jumpStamina(burden, extent, false)).isEqualTo(cost);
        assertThat(SkillFormulas.jumpStamina(burden, extent, true)).isEqualTo(costInFight);
    }

    @ParameterizedTest
    @CsvSource({"6000, 55, 1, 0.606061", "3000, 10, 9, 1", "-5, 10, 0, 0", "100, 0, 0, 3"})
    void burden(int carried, int strength, int augmentations, float burden) {
        assertThat(SkillFormulas.burden(carried, strength, augmentations)).isCloseTo(burden, within(1e-5f));
    }
}
