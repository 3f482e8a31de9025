package org.faanbook.testing;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.LuminanceSource;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;

/** Reads QR codes from the pixels that a browser drew. */
public final class Camera {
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
      BufferedImage image =
          ImageIO.read(new ByteArrayInputStream(code.getScreenshotAs(OutputType.BYTES)));
      int width = image.getWidth();
      int height = image.getHeight();
      LuminanceSource pixels =
          new RGBLuminanceSource(width, height, image.getRGB(0, 0, width, height, null, 0, width));
      return Visitor.pathOf(
          new QRCodeReader()
              .decode(
                  new BinaryBitmap(new HybridBinarizer(pixels)),
                  Map.of(DecodeHintType.TRY_HARDER, true))
              .getText());
    } catch (IOException | ReaderException unreadable) {
      throw new AssertionError("The code cannot be read", unreadable);
    }
  }
}
