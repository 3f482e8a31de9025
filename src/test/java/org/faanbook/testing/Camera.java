package org.faanbook.testing;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;

/** Reads QR codes from the pixels that a browser drew. */
public final class Camera {
  private static final int MAX_FRAMES = 10;

  private Camera() {}

  /** The paths of the links in all the codes that match, as they would be printed. */
  public static List<String> scanPrinted(Browser browser, String css) {
    browser.driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
    List<String> paths =
        browser.driver.findElements(By.cssSelector(css)).stream().map(Camera::scan).toList();
    browser.driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
    return paths;
  }

  /** The path of the link in one code. */
  public static String scan(WebElement code) {
    try {
      return Visitor.pathOf(
          read(ImageIO.read(new ByteArrayInputStream(code.getScreenshotAs(OutputType.BYTES)))));
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  /**
   * Looks from several distances and angles, as a hand-held camera does. In any one frame, ZXing
   * now and then takes some of a code's data for one of its corners.
   */
  private static String read(BufferedImage picture) {
    for (int frame = 0; frame < MAX_FRAMES; frame++) {
      try {
        return new QRCodeReader().decode(frame(picture, frame)).getText();
      } catch (ReaderException missed) {
        // The next frame may do.
      }
    }
    throw new AssertionError("The code cannot be read");
  }

  private static BinaryBitmap frame(BufferedImage picture, int number) {
    int size = picture.getWidth() * 3;
    BufferedImage frame = new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB);
    Graphics2D lens = frame.createGraphics();
    lens.fillRect(0, 0, size, size);
    lens.translate(size / 2, size / 2);
    lens.rotate(Math.toRadians(number * 37));
    lens.scale(1.5 + number * 0.05, 1.5 + number * 0.05);
    lens.drawImage(picture, -picture.getWidth() / 2, -picture.getHeight() / 2, null);
    return new BinaryBitmap(
        new HybridBinarizer(
            new RGBLuminanceSource(size, size, frame.getRGB(0, 0, size, size, null, 0, size))));
  }
}
