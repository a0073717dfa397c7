package nibblit.file.atlas;

import static nibblit.file.atlas.AtlasSheet.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import nibblit.Dice;
import nibblit.Expect;
import nibblit.file.Atlas;
import nibblit.file.FileException;
import nibblit.file.atlas.AsepriteExport.Drawing;
import nibblit.file.atlas.AsepriteExport.Option;
import nibblit.file.atlas.AsepriteExport.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, frames are numbered from 1 as listed, a star is ".aseprite", and capitals name a refusal. */
class TagsTest {
    private static final List<String> TITLES = List.of("cat", "big_dog", "bat2", "imp");
    private static final List<String> TAGS = List.of("idle", "attack", "attack2", "jump up", "die");
    private static final List<String> AWKWARD_NAMES =
            List.of("0", "1", "2", "hit", "hit2", "hit 2", "hero", "hero_hit", "hat", "imp (red)");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cat 0*;cat 1*;dog 0*;dog 1*                     | purr 0-1;bark 0-1           | 1 2;3 4
            cat 0*;cat 1*;dog 0*;dog 1*;dog 2*              | purr 0-1;bark 0-1           | 1 2;3 4
            rock*;cat 0*;cat 1*;gem*;dog 0*;dog 1*          | purr 0-1;bark 0-1           | 2 3;5 6
            rock*;gem*                                      | lie 0-0;shine 0-0           | 1;2
            tile 1*;tile 2*                                 | a 0-0;b 0-0                 | 1;2
            rock*;cat 0*;cat 1*                             | sit 0-0;purr 1-1            | 2;3
            fire 0*;fire 1*;fire 2*;cat 0*;cat 1*           | purr 0-1                    | 4 5
            cat 0*;cat 1*;fire 0*;fire 1*;fire 2*           | purr 0-1                    | 1 2
            cat 0*;cat 1*;cat 2*;dog 0*;dog 1*;dog 2*       | a 0-2;b 0-0;c 1-2           | 1 2 3;4;5 6
            cat 0*;cat 1*;cat 2*;rock*                      | all 0-2;part 0-1            | 1 2 3;1 2
            cat 0*;cat 1*;dog 0*;dog 1*                     | dog-bark 0-1                | 3 4
            cat 0*;cat 1*;dog 0*;dog 1*                     | bark_dog 0-1                | 3 4
            cat 0*;cat 1*;dog 0*;dog 1*                     | cat 0-1;bark 0-1            | 1 2;3 4
            cat 0*;cat 1*;dog 0*;dog 1*                     | purr 0-2;bark 0-1           | 1 2 .;3 4
            cat 0*;cat 1*;dog 2*;dog 3*                     | purr 0-1;bark 0-3           | 1 2;. . 3 4
            slime (red) 0*;slime (red) 1*;slime (blue) 0*;slime (blue) 1* | a 0-1;b 0-1   | 1 2;3 4
            cat_0;cat_1;rock_;dog_0;dog_1                   | purr 0-1;bark 0-1           | 1 2;4 5
            0;1;0;1;2                                       | purr 0-1;bark 0-2           | 1 2;3 4 5
            door 0*;door 1*;door_open 0*;door_open 1*       | door-open 0-1               | 1 2
            bat 0*;bat 1*;bat 2*;bat 3*;ox 0*;ox 1*;ox 2*;ox 3* | fly 0-2;sit 0-1;go 2-3  | 1 2 3;5 6;7 8
            cat 0*;cat 1*;cat 0*;cat 1*                     | purr 0-1;hiss 0-1           | 1 2;3 4
            cat 0*;cat 1*;cat.png                           | purr 0-1                    | 1 2
            cat 0*;cat 1*;dog 0*;dog 1*                     | bark 0-1                    | OWNER
            cat 0*;cat 1*;ox 0*;ox 1*;dog 0*;dog 1*;dog 2*  | purr 0-1;bark 0-2           | OWNER;5 6 7
            """)
    void aTagPlaysItsOwnSprite(String names, String tags, String expected) {
        check(AtlasSheet.of(names, tags), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            imp 0*;imp 2*;imp 3*;imp 4*  | blink 0-2;run 3-4      | 1 . 2;3 4
            imp 1*;imp 2*;imp 3*         | pop 0-1;run 2-3        | . 1;2 3
            imp 0*;imp 1*;imp 2*;imp 3*  | run 0-1;die 2-4        | 1 2;3 4 .
            imp 0*;imp 3*                | a 0-0;gone 1-2;b 3-3   | 1;. .;2
            imp 2*;imp 3*                | gone 0-1;run 2-3       | . .;1 2
            imp 0*;imp 1*;imp 2*         | run 0-2;gone 3-4       | 1 2 3;NOT_EXPORTED
            0;2;3                        | blink 0-1;run 2-3      | 1 .;2 3
            f001;f003;f004               | blink 0-1;run 2-3      | 1 .;2 3
            a_1;b_0;b_1                  | a 0-1;b 2-3            | . 1;2 3
            f1;f2;f3                     | a 0-1;b 2-3            | FIRST_NUMBER;FIRST_NUMBER
            f1;f2;f4                     | a 0-2                  | FIRST_NUMBER
            h#run;h#run;h#hit;h#run      | run 0-4;hit 2-3        | WHICH_FRAMES;WHICH_FRAMES
            imp;imp;imp                  | a 0-1;b 2-3            | WHICH_FRAMES;WHICH_FRAMES
            """)
    void anEmptyFrameKeepsItsTime(String names, String tags, String expected) {
        check(AtlasSheet.of(names, tags), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            frog #hop 0*;frog #hop 1*              | sit 0-1;hop 2-3          | NOT_EXPORTED;1 2
            frog #hop 0*;frog #hop 1*              | all 0-3;hop 2-3;land 3-3 | NOT_EXPORTED;1 2;2
            frog #hop 1*;frog #hop 2*              | sit 0-0;hop 1-3          | NOT_EXPORTED;. 1 2
            frog #hop2*                            | hop 0-2;hop2 3-3         | NOT_EXPORTED;1
            frog #hop2*                            | frog-hop 0-2;frog-hop2 3-3 | NOT_EXPORTED;1
            frog #hop 0*;frog #hop 1*;frog #hop 2* | hop 0-1;hop 2 4-4        | 1 2;3
            frog #a 0*;frog #a 1*;frog #b*         | frog-a 1-2;frog-b 5-5    | 1 2;3
            frog #hop2 0*;frog #hop2 1*            | hop 2 0-0;hop2 1-2       | NOT_EXPORTED;1 2
            idle_0;run_1;run_2;run_3;run_4         | idle 0-3;run 4-7         | NOT_EXPORTED;2 3 4 5
            frog 0*;frog 1*;frog 2*                | a 0-1;b 2-5;c 6-9        | WHICH_FRAMES;WHICH_FRAMES;WHICH_FRAMES
            frog 0*;frog 1*                        | sit 0-2;hop 3-4          | NOT_EXPORTED;1 2
            frog 0*;frog 1*;frog 2*                | a 0-3;b 4-4;c 5-6        | NOT_EXPORTED;1;2 3
            0;1;2;3;4;5                            | idle 0-3;run 4-9         | NOT_EXPORTED;1 2 3 4 5 6
            frog_0;frog_1;frog_0                   | a 1-2;b 5-5              | 1 2;3
            frog 0*;frog 1*                        | sit 0-1;hop 2-3          | WHICH_FRAMES;WHICH_FRAMES
            frog 0*;frog 1*;frog 2*                | sit 0-1;hop 2-4          | WHICH_FRAMES;WHICH_FRAMES
            frog_0;frog_1;frog_0;frog_1            | all 0-1;x 0-0            | SAME_NAMES;SAME_NAMES
            frog 0*;frog 1*                        | sit 0-1;odd 2-1          | 1 2;BACKWARDS
            """)
    void partOfATimelineIsFoundOrRefused(String names, String tags, String expected) {
        check(AtlasSheet.of(names, tags), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stand;step1;step2;jump                          | walk 1-2;all 0-3;x 0-1       | 2 3;1 2 3 4;1 2
            a;b;c                                           | x 0-0                        | 1
            idle_0;idle_1;run_0;run_1                       | stand 0-1;go 2-3;all 0-3     | 1 2;3 4;1 2 3 4
            idle_0;idle_1;run_0;run_1                       | run 2-3;idle 0-1             | 3 4;1 2
            idle_0;idle_1;blink_0;blink_1                   | idle 0-3                     | 1 2 3 4
            walk_0;walk_1;walk_0;walk_2                     | walk 0-3                     | 1 2 3 4
            walk_2;walk_0;walk_1                            | go 0-2                       | 1 2 3
            img10;img20;img30                               | a 0-1                        | 1 2
            t0;t100;t200                                    | a 0-2                        | 1 2 3
            f100;f101;f102                                  | a 0-1                        | 1 2
            f0;f2;f4;f6;f8                                  | a 0-2;b 3-4                  | 1 2 3;4 5
            idle_0;idle_1;run_0;run_1;icon                  | idle 0-1;run 2-3             | 1 2;3 4
            hero 1*;hero 2*;hero 3*                         | a 0-0;b 1-2                  | 1;2 3
            hero 001*;hero 002*;hero 003*                   | a 0-1                        | 1 2
            hero_0*;hero_1*;hero_2*                         | a 1-2                        | 2 3
            level 2*                                        | a 0-0                        | 1
            Sprite-0001 0.;Sprite-0001 1.                   | a 1-1                        | 2
            h_0;h_0;h_1;h_3;h_4                             | a 1-2                        | 2 3
            ;;                                              | a 0-0;b 1-2                  | 1;2 3
            h (idle) 0*;h (idle) 1*;h (run) 0*;h (run) 1*   | idle 0-1;run 2-3             | 1 2;3 4
            cat 0*;cat 1*;dog 0*;dog 1*                     | purr 0-1;bark 2-3            | 1 2;3 4
            """)
    void tagsThatCountPlacesStillDo(String names, String tags, String expected) {
        check(AtlasSheet.of(names, tags), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            die 0*;die 1*;die 2*;die 3*                   | 1 0-1;2 2-3                   | 1 2;3 4
            die 0*;die 1*;die 2*                          | 1 0-0;2 1-1;0 2-2             | 1;2;3
            0;1;2;3                                       | 0 0-1;1 2-3                   | 1 2;3 4
            hero 0*;hero 1*;hero 2*                       | hero 1 0-0;hero 0 1-2         | 1;2 3
            dust 0*;dust 1*;hero 0*;hero 1*;hero 2*       | puff 0-1;run 0-1;dust 2-2     | 1 2;3 4;5
            dust_0;dust_1;hero_0;hero_1;hero_2            | puff 0-1;run 0-1;dust 2-2     | 1 2;3 4;5
            hero_run 0*;hero_run 1*;hero_run 2*           | idle 0-0;run 1-2              | 1;2 3
            h_idle_0;h_idle_1;h_idle_2;h_run_0;h_run_1    | idle 0-2;run 0-1              | 1 2 3;4 5
            fire//0;fire/go/0;fire/fire/0;fire/fire/1     | go 1-1;fire 2-3               | 2;3 4
            ox () 0*;ox () 1*;ox () 2*;ox () 3*;box (open) 0*;box (open) 1*;box () 3* | open 0-2 | 5 6 .
            all1;in1;in2;all4                             | all 0-3;in 1-2                | 1 2 3 4;2 3
            in1;in2;all3;all4                             | all 0-3;in 0-1                | 1 2 3 4;1 2
            hero20;hero21;hero22;imp0;imp1                | a 0-2;b 0-1                   | 1 2 3;4 5
            hero20;hero22;hero23                          | a 0-1;b 2-3                   | 1 .;2 3
            hit0;hit1;hit20;hit21                         | hit 0-1;hit2 2-3              | 1 2;3 4
            idle_0;idle_1;run_0;idle_0;idle_1             | cat-idle 0-1;cat-run 2-2;dog-idle 0-1 | 1 2;3;4 5
            0_a_cat_v2;1_b_cat_v2;0_a_dog_v2;1_a_dog_v2   | a 0-0;b 1-1;a 0-1             | 1;2;3 4
            """)
    void namesThatLookLikeOtherPartsDoNotMislead(String names, String tags, String expected) {
        check(AtlasSheet.of(names, tags), expected);
    }

    @Test
    void theDialogWritesATagAgainAfterATagInsideIt() {
        AtlasSheet sheet = new AtlasSheet().tag("a", 0, 2).tag("b", 1, 1);
        for (String frame : "a 0=1;a 1=2;a 2=3;b=2;a 0=1;a 1=2;a 2=3".split(";", -1)) {
            sheet.frame("f #" + frame.replaceFirst("=.", ".ase"), frame.substring(frame.length() - 1), 100);
        }
        check(sheet, "1 2 3;2");
    }

    @ParameterizedTest
    @CsvSource({
        "aseprite.org, 1.2.13-x64, 1 .;2",
        "aseprite.org, 1.2.25-x64, 1 2;3",
        "aseprite.org, 1.3-beta7, 1 2;3",
        "aseprite.org, 1.x-dev, 1 2;3",
        "aseprite.org, 1.2.40, 1 .;2",
        "aseprite.org, 1.3.2, 1 .;2",
        "github.com/LibreSprite, 1.2-dev, 1 .;2"
    })
    void someVersionsCloseTheGapsThemselves(String app, String version, String expected) {
        check(AtlasSheet.of("imp 0*;imp 2*;imp 3*", "a 0-1;b 2-2").by(app, version), expected);
    }

    @Test
    void otherToolsCountPlaces() {
        check(AtlasSheet.of("a_0;a_2;b_0;b_1", "x 0-1;y 0-1;z 3-4").by("Pixel Tool", "1"), "1 2;1 2;NOT_EXPORTED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            f1;f2;f4                       | a 0-2             | 1 2 3
            icon_0;hero_0;hero_1;hero_2    | walk 1-2          | 2 3
            coin_0;coin_1;gem_0;gem_1      | spin 0-1          | 1 2
            cat_0;cat_1;dog_0;dog_1        | purr 0-1;bark 0-1 | 1 2;3 4
            """)
    void anUnsignedFileCountsPlacesIfItsTagsSuitThem(String names, String tags, String expected) {
        check(AtlasSheet.of(names, tags).by("", ""), expected);
    }

    @Test
    void sortedKeysMakeNoDifference() {
        check(AtlasSheet.of("h 0*;h 1*;h 10*;h 2*", "a 0-2;b 10-10"), "1 2 4;3");
    }

    private static void check(AtlasSheet sheet, String expected) {
        Atlas atlas = sheet.read();
        String[] wanted = expected.split(";", -1);
        assertEquals(wanted.length, atlas.animationNames().size());
        for (int tag = 0; tag < wanted.length; tag++) {
            String name = atlas.animationNames().get(tag);
            if (Character.isUpperCase(wanted[tag].charAt(0))) {
                String cause = Doubt.valueOf(wanted[tag]).causeAndFix;
                Expect.refusal(FileException.class, () -> atlas.animation(name), "a.json: tag \"" + name, cause);
            } else {
                assertEquals(wanted[tag], text(atlas.animation(name)), name);
            }
        }
    }

    @Test
    void anEmptyFrameLastsAsLongAsItsNeighbourInTheTag() {
        Atlas atlas = new AtlasSheet()
                .frame("imp 0.ase", "1", 10)
                .frame("imp 2.ase", "2", 20)
                .frame("imp 4.ase", "3", 30)
                .tag("a", 0, 0)
                .tag("b", 1, 5)
                .read();
        assertEquals(List.of(20, 20, 20, 30, 30), atlas.animation("b").durationsMillis());
    }

    @Test
    void aNameInTwoSpritesNeedsItsTitle() {
        Atlas atlas = AtlasSheet.of("cat 0*;cat 1*;dog 0*;dog 1*;dog 2*", "idle 0-1;idle 0-1;bark 2-2")
                .read();
        assertEquals(List.of("cat/idle", "dog/idle", "bark"), atlas.animationNames());
        assertEquals("3 4", text(atlas.animation("dog/idle")));
        assertEquals("3 4 5", text(atlas.animation("dog")));
        assertSame(atlas.animation("bark"), atlas.animation("dog/bark"));
        Expect.refusal(FileException.class, () -> atlas.animation("idle"), "a.json", "cat/idle", "--tagname-format");
    }

    @Test
    void aNameTwiceInOneSpriteMeansTheFirst() {
        Atlas atlas = AtlasSheet.of("cat 0*;cat 1*", "Loop 0-0;Loop 1-1").read();
        assertEquals(List.of("Loop", "Loop (2)"), atlas.animationNames());
        assertEquals("1", text(atlas.animation("Loop")));
        assertEquals("2", text(atlas.animation("Loop (2)")));
    }

    @ParameterizedTest
    @CsvSource({
        "'', SPLIT_LAYERS SPLIT_TAGS IGNORE_EMPTY",
        "{title}_{frame}, IGNORE_EMPTY",
        "{title}_{frame001}, IGNORE_EMPTY",
        "{frame}.{layer}.{title}, SPLIT_LAYERS IGNORE_EMPTY",
        "{title}/{tag}/{frame}/{layer}, SPLIT_LAYERS SPLIT_TAGS IGNORE_EMPTY",
        "{title}_{layer}_{tag}_{tagframe}_{duration}, SPLIT_LAYERS SPLIT_TAGS IGNORE_EMPTY",
        "{title}-{tag}-{layer}-{frame}, SPLIT_LAYERS SPLIT_TAGS IGNORE_EMPTY",
        "{title}--{tag}--{frame}, SPLIT_TAGS IGNORE_EMPTY",
        "{title}_{tag}:{tagframe1}, SPLIT_TAGS IGNORE_EMPTY",
        "{title} {tag} {tagframe}.aseprite, SPLIT_TAGS IGNORE_EMPTY",
        "{title}#{tag}, SPLIT_TAGS",
        "{title}, HASH"
    })
    void randomExportsPlayAsTheyWereDrawn(String format, String allowed) {
        Dice dice = new Dice(1);
        for (int trial = 0; trial < 100; trial++) {
            Set<Option> options = EnumSet.noneOf(Option.class);
            for (String option : (allowed + " HASH TITLES_IN_TAGS").split(" ", -1)) {
                if (dice.oneIn(2)) {
                    options.add(Option.valueOf(option));
                }
            }
            List<Drawing> drawings = new ArrayList<>();
            for (int left = 1 + dice.below(TITLES.size()); left > 0; left--) {
                drawings.add(drawing(dice, drawings.size(), options.contains(Option.TITLES_IN_TAGS)));
            }
            AtlasSheet sheet = new AsepriteExport(format, options).export(drawings);
            Atlas atlas = sheet.read();
            assertEquals(
                    drawings.stream()
                            .flatMap(drawing -> drawing.tags().stream().map(drawing::show))
                            .toList(),
                    atlas.animationNames().stream()
                            .map(name -> text(atlas.animation(name)))
                            .toList(),
                    sheet::json);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{frame}",
                "{title}{frame}",
                "{title} {frame1}.png",
                "{tag}_{tagframe1}",
                "{tag}_{frame}",
                "{title}_{tagframe}",
                "{title} #{tag} {frame}.aseprite",
                "{title}"
            })
    void aWholeSpritePlaysAsDrawnWhateverItsNames(String format) {
        Dice dice = new Dice(2);
        for (int trial = 0; trial < 150; trial++) {
            Drawing drawing = awkwardDrawing(dice);
            checkPlays(new AsepriteExport(format, Set.of()).export(List.of(drawing)), drawing, drawing.tags());
        }
    }

    @Test
    void aSpriteSplitOrCutToOneTagPlaysAsDrawnWhateverItsNames() {
        Dice dice = new Dice(3);
        for (int trial = 0; trial < 300; trial++) {
            Drawing drawing = awkwardDrawing(dice);
            Set<Option> options = EnumSet.allOf(Option.class);
            options.removeIf(option -> dice.oneIn(2));
            checkPlays(new AsepriteExport("", options).export(List.of(drawing)), drawing, drawing.tags());
            Tag chosen = drawing.tags().get(dice.below(drawing.tags().size()));
            checkPlays(new AsepriteExport("", options).only(chosen).export(List.of(drawing)), drawing, List.of(chosen));
        }
    }

    private static void checkPlays(AtlasSheet sheet, Drawing drawing, List<Tag> exported) {
        Atlas atlas = sheet.read();
        for (Tag tag : exported) {
            String name = atlas.animationNames().get(drawing.tags().indexOf(tag));
            assertEquals(drawing.show(tag), text(atlas.animation(name)), sheet::json);
        }
    }

    /** Its names have numbers and each other's words, some frames have no tag, and some have two. */
    private static Drawing awkwardDrawing(Dice dice) {
        List<String> names = new ArrayList<>(AWKWARD_NAMES);
        List<Tag> tags = new ArrayList<>();
        int length = 0;
        for (int left = 1 + dice.below(4); left > 0; left--) {
            int from = length + (dice.oneIn(6) ? 1 : 0);
            length = from + 1 + dice.below(5);
            tags.add(new Tag(names.remove(dice.below(names.size())), from, length - 1));
            if (length - from > 2 && dice.oneIn(3)) {
                tags.add(new Tag(names.remove(dice.below(names.size())), from + dice.below(2), length - 2));
            }
        }
        List<String> frames = IntStream.range(0, length + (dice.oneIn(6) ? 1 : 0))
                .mapToObj(time -> "1" + Integer.toString(time, 36) + "z")
                .toList();
        return new Drawing(AWKWARD_NAMES.get(dice.below(AWKWARD_NAMES.size())), frames, tags);
    }

    /** Its tags cover it, and only frames within them are empty. One with titles in its tags may have no tags. */
    private static Drawing drawing(Dice dice, int index, boolean mayLackTags) {
        List<String> frames = new ArrayList<>();
        List<Tag> tags = new ArrayList<>();
        int firstName = dice.below(3);
        for (int left = 2 + dice.below(2); left > 0; left--) {
            Tag tag = new Tag(TAGS.get(firstName + tags.size()), frames.size(), frames.size() + dice.below(4));
            tags.add(tag);
            for (int time = tag.from(); time <= tag.to(); time++) {
                boolean empty = time > tag.from() && time < tag.to() && dice.oneIn(2);
                frames.add(empty ? "..." : (index + 1) + Integer.toString(time, 36) + (dice.oneIn(3) ? "." : "z"));
            }
        }
        return new Drawing(TITLES.get(index), frames, mayLackTags && index == 1 ? List.of() : tags);
    }

    @Test
    void thousandsOfSpritesTakeNoTime() {
        AtlasSheet sheet = new AtlasSheet();
        int count = 10_000;
        for (int sprite = 0; sprite < count; sprite++) {
            sheet.frame("s" + sprite + " 0.ase", Integer.toString(sprite % 36, 36), 100)
                    .frame("s" + sprite + " 1.ase", "1", 100)
                    .tag("t" + sprite, 0, 1);
        }
        Atlas atlas = assertTimeoutPreemptively(Duration.ofSeconds(30), () -> sheet.read());
        for (int sprite = 0; sprite < count; sprite++) {
            assertSame(atlas.sprite(2 * sprite), atlas.animation("t" + sprite).spriteAt(0));
        }
    }

    @Test
    void aHugeTagIsRefusedBeforeItsMemoryIsTaken() {
        Expect.refusal(
                FileException.class,
                () -> AtlasSheet.of("a 0*;a 999999999*", "t 0-999999999").read(),
                "tag \"t\"",
                "at most 1048576 steps");
    }
}
