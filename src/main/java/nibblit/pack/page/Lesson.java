package nibblit.pack.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import nibblit.resource.Resources;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** The manual's lesson as a page of a site, with its ROM playing at the top. What it points to goes along. */
final class Lesson extends AbstractVisitor {
    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final String PLAYER = """
            <p><a href="index.html">The gallery</a> &middot; <a href="play/lesson.html">The lesson's program alone</a></p>
            <iframe src="play/lesson.html" title="The lesson's program" allowfullscreen></iframe>
            <p>Click the picture, and turn its pages with the left and right arrows.</p>
            """;

    private final Site site;

    Lesson(Site site) {
        this.site = site;
    }

    String toHtml() {
        Node text = Parser.builder().extensions(TABLES).build().parse(new String(read("lesson.md"), UTF_8));
        text.accept(this);
        return HtmlRenderer.builder().extensions(TABLES).build().render(text).replace("</h1>\n", "</h1>\n" + PLAYER);
    }

    /** The build puts these in the jar, by their names alone. */
    private static byte[] read(String address) {
        return Resources.builtIn(Lesson.class, "lesson/" + nameOf(address));
    }

    private static String nameOf(String address) {
        return address.substring(address.lastIndexOf('/') + 1);
    }

    @Override
    public void visit(Image picture) {
        site.addFile(picture.getDestination(), read(picture.getDestination()));
    }

    @Override
    public void visit(Link link) {
        String name = nameOf(link.getDestination());
        if (name.endsWith(".java")) {
            link.setDestination(site.addSource(name, Map.of(name, new String(read(name), UTF_8))));
        } else {
            // The rest of the manual is not on the site.
            while (link.getFirstChild() != null) {
                link.insertBefore(link.getFirstChild());
            }
            link.unlink();
        }
    }
}
