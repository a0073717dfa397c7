package nibblit.file.atlas;

import static nibblit.file.atlas.AtlasSheet.text;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Objects;
import nibblit.Expect;
import nibblit.file.Atlas;
import nibblit.file.FileException;
import nibblit.file.colour.Bitmap;
import nibblit.file.content.FileContent;
import nibblit.raster.Palette;
import nibblit.raster.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayersTest {
    private static final String BODY_AND_HAT = "'layers': [{'name': 'body'}, {'name': 'hat'}]";

    private static AtlasSheet hero(String body, String hat) {
        return new AtlasSheet()
                .frame(body.replace("$", "0"), "11.", 10)
                .frame(body.replace("$", "1"), "22.", 20)
                .frame(hat.replace("$", "0"), ".0.", 10)
                .frame(hat.replace("$", "1"), ".44", 20)
                .tag("walk", 0, 1);
    }

    @ParameterizedTest
    @CsvSource({
        "hero (body) $.aseprite, hero (hat) $.aseprite",
        "hero (body) #walk $.ase, hero (hat) #walk $.ase",
        "body$, hat$",
        "$_hero_body, $_hero_hat",
        "hero $, hero $"
    })
    void aTagJoinsItsLayersAndEachStaysWithinReach(String body, String hat) {
        Atlas atlas = hero(body, hat).meta(BODY_AND_HAT).read();
        assertEquals("10. 244", text(atlas.animation("walk")));
        assertEquals(List.of(10, 20), atlas.animation("walk").durationsMillis());
        assertEquals(List.of("body", "hat"), atlas.layerNames());
        assertEquals(".0. .44", text(atlas.animation("walk", "hat")));
        assertEquals("11. 22. .0. .44", text(atlas.animation()));
        Expect.refusal(IllegalArgumentException.class, () -> atlas.animation("walk", "cape"), "\"cape\"", "\"hat\"");
    }

    @Test
    void standardNamesNeedNoListOfLayers() {
        Atlas atlas = hero("hero (body) $.ase", "hero (hat) $.ase").read();
        assertEquals("10. 244", text(atlas.animation("walk")));
        assertEquals("10. 244", text(atlas.animation("hero")));
    }

    @Test
    void aLayerGivesAnotherItsMissingTime() {
        Atlas atlas = new AtlasSheet()
                .frame("h (body) 0.ase", "1.", 10)
                .frame("h (hat) 1.ase", ".2", 70)
                .tag("walk", 0, 1)
                .meta(BODY_AND_HAT)
                .read();
        assertEquals("1. ..", text(atlas.animation("walk", "body")));
        assertEquals(List.of(10, 70), atlas.animation("walk", "body").durationsMillis());
    }

    @Test
    void groupsAreNotLayersAndMayRepeatAName() {
        String layers = "'layers': [{'name': 'back'}, {'name': 'arm', 'group': 'back', 'blendMode': 'normal'},"
                + " {'name': 'front'}, {'name': '%s', 'group': 'front', 'blendMode': '%s'}]";
        Atlas twins = hero("h (arm) $.ase", "h (arm) $.ase")
                .meta(layers.formatted("arm", "normal"))
                .read();
        assertEquals("10. 244", text(twins.animation("walk")));
        Atlas grouped = hero("h-back-arm-$", "h-front-leg-$")
                .meta(layers.formatted("leg", "normal"))
                .read();
        assertEquals("10. 244", text(grouped.animation("walk")));
        Atlas unlike = hero("h (arm) $.ase", "h (arm) $.ase")
                .meta(layers.formatted("arm", "screen"))
                .read();
        Expect.refusal(FileException.class, () -> unlike.animation("walk"), "a.json", "its own name");
    }

    @Test
    void layersThatComeRoundForEachTagAreNotPiledUp() {
        Atlas atlas = AtlasSheet.of("f-body-0;f-hat-0;f-body-0;f-body-1;f-hat-0;f-hat-1", "a 0-0;b 1-2")
                .meta(BODY_AND_HAT)
                .read();
        assertEquals("1", text(atlas.animation("a", "body")));
        assertEquals("5 6", text(atlas.animation("b", "hat")));
    }

    @Test
    void layersThatAreNamedAsTagsAreNotSplit() {
        Atlas atlas = AtlasSheet.of("body_0;body_1;hat_0;hat_1", "body 0-1;hat 2-3")
                .meta(BODY_AND_HAT)
                .read();
        assertEquals("3 4", text(atlas.animation("hat")));
    }

    @Test
    void spritesThatAreNamedAsTheirLayersAreNotJoined() {
        Atlas atlas = AtlasSheet.of("body_0;body_1;hat_0;hat_1", "a 0-1;b 0-1")
                .meta(BODY_AND_HAT)
                .read();
        assertEquals("3 4", text(atlas.animation("b")));
    }

    @Test
    void aZIndexMovesOneCel() {
        Atlas atlas = hero("h (body) $.ase", "h (hat) $.ase")
                .meta("'layers': [{'name': 'body'}, {'name': 'hat', 'cels': [{'frame': 1, 'zIndex': -1}]}]")
                .read();
        assertEquals("10. 224", text(atlas.animation("walk")));
    }

    private static Atlas stacked(FileContent picture, String upperLayer, Palette palette) {
        String json = AtlasSheet.of("h (a)*;h (b)*", "t 0-0")
                .meta("'layers': [{'name': 'a'}, {'name': 'b', " + upperLayer + "}]")
                .json();
        return AtlasSheet.read(json, picture, palette);
    }

    @Test
    void opacityIsInThePictureAlready() {
        FileContent picture = AtlasSheet.png(2, 0xff000000, 0x401c1c1c);
        assertEquals(
                "1", text(stacked(picture, "'opacity': 64", AtlasSheet.GREYS).animation("t")));
    }

    @ParameterizedTest
    @CsvSource({"40, 40, .", "60, 60, 4"})
    void faintLayersShowOnlyIfTogetherHalfOpaque(String below, String above, String expected) {
        FileContent picture = AtlasSheet.png(2, hex(below + "1c1c1c"), hex(above + "1c1c1c"));
        assertEquals(
                expected,
                text(stacked(picture, "'opacity': 255", AtlasSheet.GREYS).animation("t")));
    }

    @Test
    void joinedLayersKeepAPalettesDuplicates() {
        Palette twins = Palette.of(0, 0x808080, 0x808080);
        FileContent picture = AtlasSheet.png(Bitmap.of(Surface.parse("12"), twins));
        assertEquals("2", text(stacked(picture, "'opacity': 255", twins).animation("t")));
    }

    @Test
    void aLayersModeBlendsIt() {
        FileContent picture = AtlasSheet.png("23");
        assertEquals(
                "5",
                text(stacked(picture, "'blendMode': 'addition'", AtlasSheet.GREYS)
                        .animation("t")));
        Atlas unknown = stacked(picture, "'blendMode': 'sparkle'", AtlasSheet.GREYS);
        Expect.refusal(FileException.class, () -> unknown.animation("t"), "blend mode", "Split Layers");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            normal, e6501f
            darken, 28501f
            lighten, e678c9
            multiply, 242618
            screen, eaa2d0
            overlay, 484ba0
            hard_light, d54b31
            soft_light, 5960a9
            color_dodge, ffafe5
            color_burn, 110000
            difference, be28aa
            exclusion, c67db7
            addition, ffc8e8
            subtract, 0028aa
            divide, 2cffff
            hsl_hue, c24921
            hsl_saturation, 197ce0
            hsl_color, d74110
            hsl_luminosity, 3787d8
            """)
    void blendModesFollowTheUsualFormulas(String mode, String expected) {
        Blend blend = Objects.requireNonNull(Blend.named(mode));
        assertEquals("ff" + expected, Integer.toHexString(blend.over(0xff2878c9, 0xffe6501f)));
        assertEquals(0xffe6501f, blend.over(0, 0xffe6501f));
    }

    private static int hex(String digits) {
        return Integer.parseUnsignedInt(digits, 16);
    }
}
