package nibblit.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            buffer | Surface.<init>     | Surface buffer = new Surface(320, 200);
            pages  | Machine.newPage    | for (int i = 0; i < 2; i++) pages[i] = machine.newPage();
            hero   | SpriteManager.add  | this.hero = sprites.add(standing, 1, 2); // x = 1
            coins  | SpriteManager.add  | coins.add(sprites.add(coin, x, y));
            ball   | SpriteManager.add  | int n; for(int i=0;i<9;i++) sprites.add(ball,i,i);
            a b    | Surface.<init>     | Surface a = new Surface(1, 1), c = a.copy(), b = new Surface(2, 2);
            c      | Surface.copy       | Surface a = new Surface(1, 1), c = a.copy();
            level  | SpriteManager.add  | sprites.add(level, 0);
            été    | Surface.<init>     | var été = new Surface(1, 1);
            ''     | Surface.<init>     | show("a = b", new Surface(1, 1), x == 1);
            mask   | QBasic.get         | qb.get(0, 0, Math.min(a, b), 9, mask);
            ship   | QBasic.put         | qb.put(QBasic.step(1, 2), ship, XOR);
            ship   | QBasic.put         | qb.put(corner, ship, QBasic.XOR);
            array  | QBasic.put         | qb.put(x, y,
            """)
    void aThingIsCalledWhatItsLineCallsIt(String name, String call, String line) {
        assertEquals(name, String.join(" ", new Names().in(new Origin("Game.java:1", line, "Game", call))));
    }
}
