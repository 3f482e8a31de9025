package org.faanbook.imports.file;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntConsumer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * One XML part of a workbook, pulled a tag at a time, with a bound on all that a parser would hold.
 */
final class XmlPart {
  private static final int MAX_PIECE_BYTES = 1024 * 1024;
  private static final int MAX_NAMES = 5_000;
  private static final int MAX_DEPTH = 100;

  private final XMLStreamReader xml;
  private final Set<String> names = new HashSet<>();
  private int piece;
  private int depth;
  private String name = "";

  /** Tells of every byte that is unpacked. */
  XmlPart(InputStream packed, IntConsumer unpacked) throws XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    // Since JDK 24 these allow only 100,000 escapes such as &amp;. With no DTD, none can expand.
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
    factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
    xml =
        factory.createXMLStreamReader(
            new FilterInputStream(packed) {
              @Override
              public int read(byte[] buffer, int offset, int length) throws IOException {
                int read = super.read(buffer, offset, length);
                piece += Math.max(read, 0);
                unpacked.accept(Math.max(read, 0));
                if (piece > MAX_PIECE_BYTES) {
                  throw new IOException("An endless tag or comment");
                }
                return read;
              }
            });
  }

  int depth() {
    return depth;
  }

  /** Of the tag last opened, without its prefix. */
  String name() {
    return name;
  }

  /** Moves to the next opening tag inside the element at a depth. The document is at depth 0. */
  boolean nextWithin(int outer) throws XMLStreamException {
    while (depth >= outer && xml.hasNext()) {
      if (step() == XMLStreamConstants.START_ELEMENT) {
        return true;
      }
    }
    return false;
  }

  String attribute(String wanted) {
    for (int index = 0; index < xml.getAttributeCount(); index++) {
      if (local(xml.getAttributeLocalName(index)).equals(wanted)) {
        return xml.getAttributeValue(index);
      }
    }
    return "";
  }

  /** Reads to the end of the open element. */
  String text() throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    for (int own = depth; depth >= own; ) {
      step();
      if (xml.isCharacters()) {
        text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
        SheetLimits.check(text.length(), SheetLimits.CELL_CHARACTERS, "reading.long-cell");
      }
    }
    return text.toString();
  }

  void skip() throws XMLStreamException {
    for (int own = depth; depth >= own; ) {
      step();
    }
  }

  private int step() throws XMLStreamException {
    piece = 0;
    int event = xml.next();
    if (event == XMLStreamConstants.START_ELEMENT) {
      depth++;
      name = local(xml.getLocalName());
      // The parser keeps every name that it has met.
      names.add(xml.getLocalName());
      for (int index = 0; index < xml.getAttributeCount(); index++) {
        names.add(xml.getAttributeName(index).getPrefix() + xml.getAttributeLocalName(index));
      }
    } else if (event == XMLStreamConstants.END_ELEMENT) {
      depth--;
    } else if (event == XMLStreamConstants.PROCESSING_INSTRUCTION) {
      names.add(xml.getPITarget());
    }
    if (depth > MAX_DEPTH || names.size() > MAX_NAMES || event == XMLStreamConstants.DTD) {
      throw new XMLStreamException("Not a workbook's XML");
    }
    return event;
  }

  private static String local(String name) {
    return name.substring(name.indexOf(':') + 1);
  }
}
