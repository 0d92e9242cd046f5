import java.util.*;

/** A cycle, collections, and a class that is loaded but must not be initialised. */
public class Statics {
    enum Side { UP, DOWN }

    static class Knight {
        static int count;
        private int hp = ++count;
        Knight next = this;
    }

    static class Unused {
        static int noise = 1;

        static {
            System.out.println("initialised");
        }
    }

    static Knight[] knights = {null, new Knight()};
    static Unused[] unused = new Unused[1];
    static int[][][] huge = new int[40][40][40];
    static boolean[] seen = {true, false};
    static char mark = 'a';
    static Side side = Side.DOWN;
    static String word = "no";
    static Scanner in = new Scanner(System.in);
    static Deque<java.awt.Point> waiting = new ArrayDeque<>();
    static Map<Integer, List<Long>> byId = new TreeMap<>();
    static Map<String, Double> byName = Collections.singletonMap("a", 0.5);

    public static void main(String[] args) {
        waiting.add(new java.awt.Point(5, 6));
        byId.put(3, Arrays.asList(4L, 5L));
        System.out.println("done");
    }
}
