// recorder WINDOW_ID FILE MAX_SECONDS
// Records one window as an MP4 until stdin ends or the time is up. It prints a line once it records, and exits with 0
// only when the file is whole.
import AVFoundation
import AppKit
import ScreenCaptureKit

let framesPerSecond: Int32 = 30

func fail(_ reason: String) -> Never {
  FileHandle.standardError.write(Data("\(reason)\n".utf8))
  exit(1)
}

final class Observer: NSObject, SCRecordingOutputDelegate {
  func recordingOutputDidStartRecording(_ output: SCRecordingOutput) {
    FileHandle.standardOutput.write(Data("recording\n".utf8))
  }

  func recordingOutputDidFinishRecording(_ output: SCRecordingOutput) {
    exit(0)
  }

  func recordingOutput(_ output: SCRecordingOutput, didFailWithError error: any Error) {
    fail(error.localizedDescription)
  }
}

/// H.264 needs even dimensions.
func evenPixels(_ points: CGFloat, scale: Float) -> Int {
  (Int(points * CGFloat(scale)) + 1) / 2 * 2
}

func endOfInput(orAfter seconds: Double) async {
  let ends = AsyncStream<Void> { continuation in
    DispatchQueue.global().async {
      _ = FileHandle.standardInput.readDataToEndOfFile()
      continuation.finish()
    }
    DispatchQueue.global().asyncAfter(deadline: .now() + seconds) { continuation.finish() }
  }
  for await _ in ends {}
}

@main
struct Recorder {
  @MainActor
  static func main() async throws {
    let arguments = CommandLine.arguments
    guard arguments.count == 4, let id = CGWindowID(arguments[1]), let seconds = Double(arguments[3]) else {
      fail("usage: recorder WINDOW_ID FILE MAX_SECONDS")
    }
    // A window filter needs a connection to the window server, which a command-line tool does not have by itself.
    NSApplication.shared.setActivationPolicy(.prohibited)

    let content = try await SCShareableContent.excludingDesktopWindows(true, onScreenWindowsOnly: false)
    guard let window = content.windows.first(where: { $0.windowID == id }) else { fail("no window \(id)") }
    let filter = SCContentFilter(desktopIndependentWindow: window)

    let picture = SCStreamConfiguration()
    picture.width = evenPixels(filter.contentRect.width, scale: filter.pointPixelScale)
    picture.height = evenPixels(filter.contentRect.height, scale: filter.pointPixelScale)
    picture.minimumFrameInterval = CMTime(value: 1, timescale: framesPerSecond)
    picture.showsCursor = false

    let file = SCRecordingOutputConfiguration()
    file.outputURL = URL(fileURLWithPath: arguments[2])
    file.outputFileType = .mp4
    file.videoCodecType = .h264

    let observer = Observer()
    let output = SCRecordingOutput(configuration: file, delegate: observer)
    let stream = SCStream(filter: filter, configuration: picture, delegate: nil)
    try stream.addRecordingOutput(output)
    try await stream.startCapture()
    await endOfInput(orAfter: seconds)
    try await stream.stopCapture()

    // The observer exits as soon as the file is finished.
    try await Task.sleep(for: .seconds(5))
    withExtendedLifetime((observer, output, stream)) {}
    fail("the recording did not finish")
  }
}
