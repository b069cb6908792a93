package ac.motion.api.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SquareGridTest {
    @Test
    void eachSquareListsJustItsOwnNumbers() {
        Random random = new Random(19);
        SquareGrid grid = new SquareGrid();
        Map<Integer, List<Integer>> squares = new HashMap<>();
        for (int round = 0; round < 5000; round++) {
            int number = random.nextInt(10 + round / 10);
            // Squares that are 1,024 apart share a list inside the grid.
            List<Integer> square = List.of(random.nextInt(-2, 2) + 1024 * random.nextInt(2), random.nextInt(-2, 2));
            if (random.nextInt(4) == 0) {
                grid.remove(number);
                squares.remove(number);
            } else {
                assertThat(grid.put(number, square.get(0), square.get(1)))
                        .isEqualTo(!square.equals(squares.put(number, square)));
            }

            List<Integer> listed = new ArrayList<>();
            for (int n = grid.first(square.get(0), square.get(1)); n != SquareGrid.NONE; n = grid.next(n)) {
                listed.add(n);
            }
            assertThat(listed)
                    .containsExactlyInAnyOrderElementsOf(squares.keySet().stream()
                            .filter(n -> squares.get(n).equals(square))
                            .toList());
        }
    }
}
