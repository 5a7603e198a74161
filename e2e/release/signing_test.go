//go:build release && linux

package release_test

import (
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const timeStampConfig = `[tsa]
default_tsa = test
[test]
serial = serial
signer_cert = stamp.pem
signer_key = stamp.key
signer_digest = sha256
digests = sha256
default_policy = 1.2.3
`

// serveTimeStamps starts a time-stamp server on loopback, and returns its address.
func serveTimeStamps(t *testing.T, openssl launcher) string {
	must(t, os.WriteFile(filepath.Join(openssl.dir, "stamp.conf"), []byte(timeStampConfig), 0o666))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply := openssl.command(t, strings.Fields("ts -reply -config stamp.conf -queryfile /dev/stdin")...)
		reply.Stdin = r.Body
		stamp, err := reply.Output()
		if err != nil {
			t.Errorf("no time stamp: %v", err)
		}
		w.Header().Set("Content-Type", "application/timestamp-reply")
		_, _ = w.Write(stamp) // Without it the signing fails.
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestExeIsSignedOnlyWhenTheSecretsAreSet(t *testing.T) {
	exe := filepath.Join(unpackZip(t), "rensa.exe")
	dir := t.TempDir()
	openssl := launcher{dir: dir, words: []string{"openssl"}}
	for name, use := range map[string]string{"signer": "codeSigning", "stamp": "timeStamping"} {
		openssl.output(t, "req", "-x509", "-newkey", "rsa:2048", "-noenc", "-subj", "/CN="+name,
			"-addext", "extendedKeyUsage=critical,"+use, "-keyout", name+".key", "-out", name+".pem")
	}
	const password = "two words"
	bundle := openssl.output(t, "pkcs12", "-export", "-in", "signer.pem", "-inkey", "signer.key", "-passout", "pass:"+password)
	sign := launcher{dir: dir, env: []string{"WINDOWS_CERTIFICATE="}, words: []string{inProject(t, "packaging/windows/sign.sh"), exe}}

	before := read(t, exe)
	sign.output(t)
	if read(t, exe) != before {
		t.Fatal("the exe was changed without a certificate")
	}

	sign.env = []string{
		"WINDOWS_CERTIFICATE=" + base64.StdEncoding.EncodeToString([]byte(bundle)),
		"WINDOWS_CERTIFICATE_PASSWORD=" + password,
		"WINDOWS_TIMESTAMP_URL=" + serveTimeStamps(t, openssl),
	}
	sign.output(t)
	verify := launcher{dir: dir, words: strings.Fields("osslsigncode verify -CAfile signer.pem -TSA-CAfile stamp.pem -in")}
	wantAll(t, "the verdict", verify.output(t, exe), "Timestamp Server Signature verification: ok", "\nSignature verification: ok")
}
