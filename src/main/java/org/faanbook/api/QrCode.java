package org.faanbook.api;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;

/**
 * A QR code to draw as SVG. The path holds its black squares, and the size includes the white
 * margin.
 */
public record QrCode(int size, String path) {
  private static final int QUIET_ZONE = 4;

  public static QrCode of(String url) {
    ByteMatrix squares;
    try {
      squares = Encoder.encode(url, ErrorCorrectionLevel.M).getMatrix();
    } catch (WriterException tooLong) {
      throw new IllegalStateException(tooLong);
    }
    StringBuilder path = new StringBuilder();
    for (int y = 0; y < squares.getHeight(); y++) {
      for (int x = 0; x < squares.getWidth(); x++) {
        if (squares.get(x, y) == 1) {
          path.append('M')
              .append(x + QUIET_ZONE)
              .append(' ')
              .append(y + QUIET_ZONE)
              .append("h1v1h-1z");
        }
      }
    }
    return new QrCode(squares.getWidth() + 2 * QUIET_ZONE, path.toString());
  }
}
